// Runs in the browser. Importing it starts the count.

export const drawCalls = { count: 0 };

const { drawElements } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawElements = function (...args) {
  drawCalls.count++;
  drawElements.apply(this, args);
};
