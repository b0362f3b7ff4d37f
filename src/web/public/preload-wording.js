// Starts to fetch the visitor's language while the page's code is still on its way, which saves a round trip. The build
// gives this script's tag an attribute for each language's file.
{
  const files = document.currentScript.dataset;
  let chosen;
  try {
    chosen = JSON.parse(localStorage.getItem("onecard:preferences")).data.language;
  } catch {
    // Nothing is stored, or the page will report what is wrong with it.
  }
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()), "en"];
  const href = files[wanted.find((language) => Object.hasOwn(files, language))];
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
