// Draws the part of a film that is in view, and lets that view be zoomed and dragged.
// The shapes are those of report/svg.cpp.

/** @param {string} name */
const svgElement = (name) => document.createElementNS('http://www.w3.org/2000/svg', name);

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {...number} lengths */
const rounded = (...lengths) => lengths.map((length) => Math.round(10 * length) / 10).join(' ');

/** @param {Graphic} graphic In pixels. */
function pathOf({ shape, at: [x, y], extent: [right, down], weight: size, curve }) {
  switch (shape) {
    case 'box':
    case 'frame':
    case 'tag': {
      if (curve < 1) return `M${rounded(x, y)}h${rounded(right)}v${rounded(down)}h${rounded(-right)}z`;
      const [arc, across, along] = [`a${rounded(curve, curve)} 0 0 1 `, right - 2 * curve, down - 2 * curve];
      return (
        `M${rounded(x + curve, y)}h${rounded(across)}${arc}${rounded(curve, curve)}v${rounded(along)}${arc}${rounded(-curve, curve)}` +
        `h${rounded(-across)}${arc}${rounded(-curve, -curve)}v${rounded(-along)}${arc}${rounded(curve, -curve)}z`
      );
    }
    case 'pointer':
      return `M${rounded(x + 0.62 * down, y - 0.62 * right, x + right, y + down, x - 0.62 * down, y + 0.62 * right)}z`;
    case 'disc':
    case 'ring':
      return `M${rounded(x - size, y)}a${rounded(size, size, 0, 0, 0, 2 * size, 0, size, size, 0, 0, 0, -2 * size, 0)}z`;
    case 'diamond':
      return `M${rounded(x - size, y, x, y - size, x + size, y, x, y + size)}z`;
    case 'cross':
      return `M${rounded(x - size, y - size, x + size, y + size)}M${rounded(x - size, y + size, x + size, y - size)}`;
  }
  const length = Math.hypot(right, down);
  const [controlX, controlY] = [right / 2 + (2 * curve * down) / length, down / 2 - (2 * curve * right) / length];
  const shaft = `M${rounded(x, y)}q${rounded(controlX, controlY, right, down)}`;
  if (shape === 'line') return shaft;
  const head = Math.min(4 + 2 * size, 0.6 * length) / Math.hypot(right - controlX, down - controlY);
  const [backX, backY] = [(controlX - right) * head, (controlY - down) * head];
  const [tipX, tipY] = [x + right, y + down];
  return `${shaft}M${rounded(tipX + backX - 0.65 * backY, tipY + backY + 0.65 * backX, tipX, tipY, tipX + backX + 0.65 * backY, tipY + backY - 0.65 * backX)}`;
}

const stroked = new Set(['frame', 'line', 'arrow']);

/** 0 for a shape that is filled. @param {Graphic} graphic In pixels. */
function strokeOf({ shape, weight }) {
  if (stroked.has(shape)) return weight;
  if (shape === 'ring') return clamp(0.2 * weight, 2, 5);
  return shape === 'cross' ? Math.max(2, 0.4 * weight) : 0;
}

class Stage {
  /** Text is easy to read at this many pixels, for each rem of 16. */
  static easyFont = 13;
  /** Past this scale, lines get no thicker. */
  static thickestScale = 1.7;

  /** @param {HTMLElement} box @param {() => void} onDraw */
  constructor(box, onDraw) {
    this.box = box;
    this.onDraw = onDraw;
    const layers = box.querySelectorAll('g');
    this.paths = layers[0];
    this.texts = layers[1];
    this.rulerPaper = layers[2];
    this.rulerTexts = layers[3];
    /** @type {Cells | undefined} */ this.cells = undefined;
    /** @type {Point} */ this.size = [1, 1];
    /** @type {Point} */ this.room = [1, 1];
    /** @type {Point} */ this.centre = [0, 0];
    /** @type {Graphic[]} */ this.graphics = [];
    this.smallPrint = 1;
    /** The scale that was asked for. Any that is too small shows the whole film. */
    this.wantedScale = 0;
    this.lacksSmallPrint = false;
    new ResizeObserver(() => this.draw()).observe(box);
  }

  get wholeScale() {
    return Math.min(this.room[0] / this.size[0], this.room[1] / this.size[1]);
  }

  get scale() {
    return Math.max(this.wantedScale, this.wholeScale);
  }

  get isZoomed() {
    return this.wantedScale > this.wholeScale;
  }

  /** The least scale at which the small print is easy to read. */
  get readingScale() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return (Stage.easyFont * rem) / 16 / this.smallPrint;
  }

  /** A phone starts zoomed in if the film could not be read otherwise. @param {FilmData} film */
  load({ size, smallPrint, title, cells }) {
    Object.assign(this, { size, smallPrint, cells, wantedScale: 0 });
    this.box.style.setProperty('--aspect', String(size[0] / size[1]));
    this.box.firstElementChild?.setAttribute('aria-label', title);
    this.measure();
    const isPhone = matchMedia('(max-width: 600px)').matches;
    if (isPhone && this.wholeScale * smallPrint < page.leastFont) this.wantedScale = this.readingScale;
  }

  /** Moves the view only if the focus is near its edge. @param {Graphic[]} graphics @param {Point} focus */
  show(graphics, focus) {
    this.graphics = graphics;
    const isFar = focus.some((place, axis) => Math.abs(place - this.centre[axis]) * this.scale > 0.3 * this.room[axis]);
    if (isFar) this.centre = focus;
    this.draw();
  }

  /** @param {number} scale @param {Point} centre */
  zoom(scale, centre) {
    this.wantedScale = Math.min(scale, 4 * Math.max(this.readingScale, this.wholeScale));
    this.centre = centre;
    this.draw();
  }

  /** Moves the picture by so many pixels. @param {number} right @param {number} down */
  drag(right, down) {
    this.centre = [this.centre[0] - right / this.scale, this.centre[1] - down / this.scale];
    this.draw();
  }

  /** Where in the film a mouse event is. @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { x, y, width, height } = this.box.getBoundingClientRect();
    return [this.centre[0] + (clientX - x - width / 2) / this.scale, this.centre[1] + (clientY - y - height / 2) / this.scale];
  }

  /** Takes the box's size, and keeps the view on the film. */
  measure() {
    this.room = [Math.max(1, this.box.clientWidth), Math.max(1, this.box.clientHeight)];
    const [x, y] = this.centre.map((place, axis) => {
      const half = Math.min(this.room[axis] / this.scale, this.size[axis]) / 2;
      return clamp(place, half, this.size[axis] - half);
    });
    this.centre = [x, y];
  }

  /** Where a point of the film is in the box, in pixels. @param {Point} point */
  pixelOf(point) {
    return point.map((place, axis) => this.room[axis] / 2 + (place - this.centre[axis]) * this.scale);
  }

  /**
   * A zoomed grid has its row and column numbers at the edges of the view, on strips of paper.
   * `inside` is the corner of what those leave free.
   * @param {Cells} cells
   */
  rulers({ origin, pitch, corner, size }) {
    const font = this.readingScale * this.smallPrint;
    const step = pitch * this.scale;
    const [zero, first] = [this.pixelOf(origin), this.pixelOf(corner)];
    const inside = [Math.max(first[0], 3 * font), Math.max(first[1], 1.8 * font)];
    const interval = [1, 2, 5, 10, 20].find((each) => each * step >= 2.4 * font) ?? 50;
    const numbers = [0, 1].flatMap((axis) => {
      const end = Math.min(this.room[axis], first[axis] + size[axis] * this.scale);
      const labels = [];
      for (let index = Math.ceil((inside[axis] - zero[axis]) / step - 0.5); zero[axis] + (index + 0.5) * step < end; ++index) {
        const along = zero[axis] + (index + 0.5) * step;
        /** @type {Point} */ const at = axis === 0 ? [along, inside[1] - 0.9 * font] : [inside[0] - 0.5 * font, along];
        if (index % interval === 0) labels.push(graphic('label', 'faint', at, { weight: font, text: String(index), align: 1 + axis }));
      }
      return labels;
    });
    const strips = [
      graphic('box', 'reverse', [0, 0], { extent: [this.room[0], inside[1]] }),
      graphic('box', 'reverse', [0, 0], { extent: [inside[0], this.room[1]] }),
    ];
    return { inside, strips, numbers };
  }

  /** The graphics that can be seen, in pixels. */
  graphicsInView() {
    const { scale, room: [width, height] } = this;
    const [left, top] = this.pixelOf([0, 0]);
    const strokeScale = Math.min(scale, Math.max(this.wholeScale, Stage.thickestScale));
    /** @type {Graphic[]} */ const seen = [];
    for (const each of this.graphics) {
      if (scale < each.least || scale >= each.most) continue;
      const [x, y] = [left + each.at[0] * scale, top + each.at[1] * scale];
      const [right, down] = [each.extent[0] * scale, each.extent[1] * scale];
      const reach = (each.weight * Math.max(1, each.text.length) + Math.abs(each.curve)) * scale;
      if (Math.abs(2 * x + right - width) > width + Math.abs(right) + 2 * reach) continue;
      if (Math.abs(2 * y + down - height) > height + Math.abs(down) + 2 * reach) continue;
      const weight = each.weight * (stroked.has(each.shape) ? strokeScale : scale);
      seen.push({ ...each, at: [x, y], extent: [right, down], weight, curve: each.curve * scale });
    }
    return seen;
  }

  draw() {
    this.measure();
    const graphics = this.graphicsInView();
    const rulers = this.isZoomed && this.cells ? this.rulers(this.cells) : undefined;
    /** @param {Graphic} label */
    const isClear = ({ at: [x, y], weight, text }) =>
      !rulers || (x - 0.3 * weight * text.length >= rulers.inside[0] && y - 0.4 * weight >= rulers.inside[1]);
    Stage.drawPaths(this.paths, graphics.filter(({ shape }) => shape !== 'label'));
    Stage.drawTexts(this.texts, graphics.filter((each) => each.shape === 'label' && isClear(each)));
    Stage.drawPaths(this.rulerPaper, rulers?.strips ?? []);
    Stage.drawTexts(this.rulerTexts, rulers?.numbers ?? []);
    const { scale } = this;
    this.lacksSmallPrint = this.graphics.some(({ shape, least }) => shape === 'label' && scale < least);
    this.box.classList.toggle('zoomed', this.isZoomed);
    this.onDraw();
  }

  /** Graphics that look alike share one element. @param {Element} layer @param {Graphic[]} graphics */
  static drawPaths(layer, graphics) {
    /** @type {Map<number, {first: Graphic, path: string}>} */
    const groups = new Map();
    for (const each of graphics) {
      const order = (shapes.indexOf(each.shape) * page.inks.length + page.inks.indexOf(each.ink)) * 1000 + strokeOf(each);
      const group = groups.get(order) ?? { first: each, path: '' };
      group.path += pathOf(each);
      groups.set(order, group);
    }
    const ordered = [...groups].sort(([one], [other]) => one - other);
    Stage.update(layer, 'path', ordered.map(([, { first, path }]) => {
      const [colour, stroke] = [`var(--${first.ink})`, strokeOf(first)];
      const look = { fill: stroke ? 'none' : colour, stroke: stroke ? colour : 'none', 'stroke-width': rounded(stroke) };
      return { attributes: { ...look, class: `${first.shape} ${first.ink}`, d: path }, text: '' };
    }));
  }

  /** @param {Element} layer @param {Graphic[]} labels */
  static drawTexts(layer, labels) {
    const middleToBaseline = 0.35;
    Stage.update(layer, 'text', labels.map(({ at: [x, y], weight, align, ink, text }) => ({
      attributes: {
        x: rounded(x),
        y: rounded(y + middleToBaseline * weight),
        'font-size': rounded(weight),
        'text-anchor': ['start', 'middle', 'end'][align],
        fill: `var(--${ink})`,
      },
      text,
    })));
  }

  /**
   * Gives a group these children. It changes only what differs, since most of a picture stays.
   * @param {Element} group @param {string} name @param {{attributes: Record<string, string>, text: string}[]} children
   */
  static update(group, name, children) {
    const old = [...group.children];
    for (const surplus of old.slice(children.length)) surplus.remove();
    children.forEach(({ attributes, text }, index) => {
      const element = old[index] ?? group.appendChild(svgElement(name));
      for (const [key, value] of Object.entries(attributes)) {
        if (element.getAttribute(key) !== value) element.setAttribute(key, value);
      }
      if (element.textContent !== text) element.textContent = text;
    });
  }
}
