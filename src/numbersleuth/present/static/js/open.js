import { visit } from "./site.js";
import { uploadTo } from "./upload.js";

const tooBig = "This file is too big to be a saved game. Choose a file saved from a review.";
uploadTo("/api/reviews/load", tooBig, ({ review }) => visit(`/r/${review}`));
