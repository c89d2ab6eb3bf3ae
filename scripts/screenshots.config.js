import base from "../vitest.config.js";

export default {
  test: { ...base.test, dir: "scripts", include: ["screenshots.scenes.js"], env: { ASALTO_PIXELS: "1" } },
};
