// Sets the chosen theme before anything is painted. A module would run too late, so this imports
// nothing, and reads the key that theme.js saves through storage.js.

try {
  const theme = JSON.parse(localStorage.getItem(`cluepeg:${location.pathname}:theme`) ?? "null");
  if (theme) document.documentElement.dataset["theme"] = theme;
} catch {
  // With no storage, no theme was kept.
}
