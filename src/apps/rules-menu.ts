import { Application } from "../platform/applications";

/** Foundry's settings want a class to open. This one only fetches the real window. */
export class RulesMenu extends Application {
  override async render(): Promise<this> {
    await new (await import("./rules-settings")).RulesSettingsWindow().render({ force: true });
    return this;
  }
}
