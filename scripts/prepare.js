import { installAndBuild } from "./lib/setup.js";

installAndBuild();
