import { defineOwnConditions } from "../../shared/own-conditions/course";
import { COURSE_RULES } from "./rules";

defineOwnConditions(COURSE_RULES);
