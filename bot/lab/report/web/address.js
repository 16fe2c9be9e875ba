// The address bar, which holds the moment and the view: #frame=9000&x=1200&y=800&zoom=4

const ADDRESS_MS = 400; // browsers refuse a page that rewrites its address too often

function frameOf(text) {
  const [, minutes, seconds] = /^(\d+):(\d\d)$/.exec(text) ?? [];
  return minutes ? Math.ceil(((minutes * 60 + Number(seconds)) * 1000) / FRAME_MS) : Number(text);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = (key, read = Number) => {
    const value = address.get(key) ? read(address.get(key)) : NaN;
    return Number.isFinite(value) ? value : null;
  };
  const [x, y] = [number("x"), number("y")];
  const center = x === null || y === null ? null : [x, y];
  const frame = Math.floor(number("frame", frameOf) ?? 0);
  // A note is about the address's own moment, until the reader moves on and `mark` keeps it.
  const [when, ...at] = /^\d+,\d+,\d+$/.test(address.get("mark"))
    ? address.get("mark").split(",").map(Number)
    : [frame, ...(center ?? [])].map((value) => Math.max(0, Math.round(value)));
  return {
    frame,
    center,
    mark: address.get("note") && at.length ? { frame: when, at, note: address.get("note") } : null,
    zoom: number("zoom") ?? (center ? CLOSE_ZOOM : 1),
    row: number("row"),
    lifted: address.get("fog") === "lifted",
  };
}

class Address {
  constructor(state) {
    this.state = state;
    // At once when a press ends, so that a reload straight after it finds the same moment.
    for (const name of ["keyup", "pointerup", "click", "change"]) addEventListener(name, () => this.write());
  }

  follow() {
    this.timer ??= setTimeout(() => this.write(), ADDRESS_MS);
  }

  write() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = null;
    // An address that was just typed is read in a moment, and must not be lost.
    if (location.hash !== this.known) return;
    const { frame, center, zoom, row, lifted, mark } = this.state();
    const parts = { frame: Math.floor(frame) };
    if (zoom > 1) Object.assign(parts, { x: Math.round(center[0]), y: Math.round(center[1]), zoom: +zoom.toFixed(2) });
    if (row !== null) parts.row = row;
    if (lifted) parts.fog = "lifted";
    if (mark) Object.assign(parts, { note: mark.note, mark: [mark.frame, ...mark.at] });
    history.replaceState(null, "", `#${new URLSearchParams(parts)}`.replaceAll("%2C", ","));
    this.known = location.hash;
  }

  read() {
    this.known = location.hash;
    return readAddress();
  }
}
