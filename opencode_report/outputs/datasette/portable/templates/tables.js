// Twenty column descriptions would push the rows off the screen.
for (const list of document.querySelectorAll("dl.column-descriptions")) {
  const details = Object.assign(document.createElement("details"), { innerHTML: "<summary>About the columns</summary>" });
  list.replaceWith(details);
  details.append(list);
}

// Datasette truncates an export of custom SQL at the same row as the page.
if (new URLSearchParams(location.search).has("sql") && /more than/.test(document.querySelector("form.sql h3")?.textContent)) {
  document.querySelector(".export-links")?.append(". These hold only the rows below. For the rest, add LIMIT and OFFSET.");
}

// The way back to the dashboard would otherwise be hidden in the menu.
const dashboard = document.querySelector('.nav-menu a[href$="/-/opencode-report"]');
document.querySelector(".crumbs")?.append(" · ", dashboard?.cloneNode(true) ?? "");
