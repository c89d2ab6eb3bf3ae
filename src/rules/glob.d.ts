/** Vite's way to load every file that fits a pattern. */
interface ImportMeta {
  glob(pattern: string, options: { eager: true }): unknown;
}
