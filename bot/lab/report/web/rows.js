// Lists whose rows can be pressed, by pointer or keyboard, while the game plays.

// Rows that stay are left in place, as replacing one would lose its focus and swallow its click.
function showRows(list, rows) {
  const wanted = new Set(rows);
  for (const row of [...list.children]) if (!wanted.has(row)) row.remove();
  let next = list.firstElementChild;
  for (const row of rows) {
    if (row === next) next = next.nextElementSibling;
    else list.insertBefore(row, next);
  }
}

// For a list that nobody presses.
function refill(list, key, rows) {
  if (list.shownKey === key) return;
  list.shownKey = key;
  list.replaceChildren(...rows());
}

function pressable(row, act) {
  return Object.assign(row, { onclick: act, tabIndex: -1, role: "button" });
}

// Tab stops once in each list, at its current row. Up and Down go on from there, and Enter presses.
function walkable(list) {
  list.tabIndex = 0;
  list.addEventListener("focusin", ({ target }) => {
    list.tabIndex = list.children.length ? -1 : 0;
    if (target !== list || !list.matches(":focus-visible")) return;
    (list.querySelector(".now") ?? list.firstElementChild)?.focus();
  });
  list.addEventListener("focusout", () => (list.tabIndex = 0));
  list.onkeydown = (event) => {
    const row = event.target;
    const moves = {
      ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling,
      Home: list.firstElementChild, End: list.lastElementChild,
    };
    if (row === list || !(event.key === "Enter" || Object.hasOwn(moves, event.key))) return;
    event.preventDefault();
    if (event.key === "Enter") row.click();
    else moves[event.key]?.focus();
  };
  return list;
}

// A list stands still under a mouse that is choosing a row.
const isAimedAt = (list) => list.matches(":hover") && matchMedia("(hover: hover)").matches;

function centreIn(list, row) {
  const offset = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTop += offset - (list.clientHeight - row.offsetHeight) / 2;
}

// In a small window the log, the battles, the build and the reorders share one place.
function listenToTabs(changed) {
  const tabs = [...byId("tabs").children];
  for (const tab of tabs) {
    tab.onclick = () => {
      for (const other of tabs) {
        other.ariaPressed = other === tab;
        byId(other.value).classList.toggle("behind", other !== tab);
      }
      changed();
    };
  }
}
