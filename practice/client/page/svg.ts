/** Builds an SVG element. */
export function svg(tag: string, attributes: Record<string, string | number> = {}, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const paint = (colour: number, alpha = 1) =>
  `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;

/** A layer over the whole map, in the scene's pixels. */
export const mapLayer = (name: string, { width, height }: { width: number; height: number }, shapes: Node[]) =>
  svg("svg", { class: `map-layer ${name}`, viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" }, ...shapes);
