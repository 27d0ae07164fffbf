if (document.querySelector("main.match")) import("./where/answering.js");
