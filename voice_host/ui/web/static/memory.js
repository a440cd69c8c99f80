// What this browser keeps through a reload. One that refuses storage still plays, but forgets.

const kept = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(name) ?? kept.get(name);
  } catch {
    return kept.get(name);
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    kept.set(name, value);
  }
  return value;
}
