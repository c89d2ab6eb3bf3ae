import base from "../vitest.config.js";

export default { test: { ...base.test, include: ["scripts/screenshots.scenes.js"] } };
