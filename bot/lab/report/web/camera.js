// Which part of the map is shown, and moving it by mouse, wheel and fingers.

const MAX_ZOOM = 12;
const CLOSE_ZOOM = 4;
const TAP_PIXELS = 8; // a press that moves farther than this is a drag

class Camera {
  constructor(canvas, size, changed, tapped) {
    Object.assign(this, { canvas, size, changed, tapped, zoom: 1, pointer: null, grips: new Map() });
    this.center = size.map((length) => length / 2);
    this.aim();
    new ResizeObserver(() => this.lookAt(this.center, this.zoom)).observe(canvas);
    byId("zoom-in").onclick = () => this.lookAt(this.center, this.zoom * 1.5);
    byId("zoom-out").onclick = () => this.lookAt(this.center, this.zoom / 1.5);
    byId("zoom-fit").onclick = () => this.lookAt(this.center, 1);
    this.listen();
  }

  listen() {
    const { canvas, grips } = this;
    const spot = (event) => [event.offsetX, event.offsetY];
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.carry(spot(event), spot(event), Math.exp(-event.deltaY / 400));
    };
    canvas.onpointerdown = (event) => {
      grips.set(event.pointerId, spot(event));
      this.tap = grips.size === 1 ? spot(event) : null;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      this.pointer = event.pointerType === "touch" ? null : spot(event);
      if (!grips.has(event.pointerId)) return this.changed();
      if (this.tap && distance(this.tap, spot(event)) > TAP_PIXELS) this.tap = null;
      const [from, spread] = this.grip();
      grips.set(event.pointerId, spot(event));
      const [to, newSpread] = this.grip();
      this.carry(from, to, spread && newSpread ? newSpread / spread : 1);
    };
    canvas.onpointerup = (event) => {
      if (this.tap) this.tapped(this.tap, event.pointerType === "touch");
    };
    canvas.onlostpointercapture = (event) => grips.delete(event.pointerId);
    canvas.onpointerleave = () => {
      this.pointer = null;
      this.changed();
    };
  }

  // The point between the fingers, and how far apart they are.
  grip() {
    const [a, b = a] = this.grips.values();
    return [a.map((at, i) => (at + b[i]) / 2), distance(a, b)];
  }

  // Zooms, and brings what was at one point of the screen to another.
  carry(from, to, factor) {
    const zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    const scale = (this.scale * zoom) / this.zoom;
    this.lookAt(this.toGame(from).map((at, i) => at - (to[i] - this.screen[i] / 2) / scale), zoom);
  }

  lookAt(center, zoom) {
    Object.assign(this, { center, zoom: clamp(zoom, 1, MAX_ZOOM) });
    this.aim();
    this.changed();
  }

  closeOn(center) {
    this.lookAt(center, Math.max(this.zoom, CLOSE_ZOOM));
  }

  // Keeps the map on the screen.
  aim() {
    this.screen = [this.canvas.clientWidth, this.canvas.clientHeight].map((length) => length || 1);
    this.scale = this.zoom * Math.min(...this.screen.map((length, i) => length / this.size[i]));
    this.center = this.center.map((at, i) => {
      const half = Math.min(this.screen[i] / this.scale, this.size[i]) / 2;
      return clamp(at, half, this.size[i] - half);
    });
    // With the whole map in view there is nothing to drag, so a finger may scroll the page.
    this.canvas.style.touchAction = this.zoom > 1 ? "none" : "pan-y";
  }

  toScreen(...point) {
    return point.map((at, i) => (at - this.center[i]) * this.scale + this.screen[i] / 2);
  }

  toGame(point) {
    return point.map((at, i) => (at - this.screen[i] / 2) / this.scale + this.center[i]);
  }
}
