// Python names colours by number. This looks them up for the present colour scheme.

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export class Inks {
  /**
   * @param {Palette} palette
   * @param {"light" | "dark"} scheme
   */
  constructor(palette, scheme = darkScheme.matches ? "dark" : "light") {
    /** @type {string[]} */
    this.colours = [];
    /** @type {number[]} */
    this.weights = [];
    for (const [ink, colour] of Object.entries(palette.colours)) {
      this.colours[Number(ink)] = colour[scheme];
      this.weights[Number(ink)] = colour.weight;
    }
    this.paper = this.colours[0] = this.colours[palette.paper];
    this.wall = this.colours[palette.wall];
  }
}
