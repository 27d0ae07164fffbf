// A puzzle's sheet, which the browser prints.

const withSolution = document.querySelector("[data-with-solution]");

withSolution.onchange = () => (document.querySelector(".solution").hidden = !withSolution.checked);
addEventListener("pageshow", withSolution.onchange);
document.querySelector("[data-prints]").onclick = () => print();
