/** The build gives such a file as its text. */
declare module "*.hbs?raw" {
  const text: string;
  export default text;
}
