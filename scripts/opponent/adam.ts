const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.99;

/** Kingma and Ba's optimiser. The function that it returns moves `weights` against `gradient`, and clears that. */
export function createAdam(weights: Float64Array, gradient: Float64Array): (rate: number) => void {
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  return (rate) => {
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] ?? 0;
      const mean = MOMENTUM * (means[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = VARIANCE_MEMORY * (squares[index] ?? 0) + (1 - VARIANCE_MEMORY) * slope * slope;
      means[index] = mean;
      squares[index] = square;
      weights[index] = (weights[index] ?? 0) - (rate * mean) / (Math.sqrt(square) + 1e-8);
    }
    gradient.fill(0);
  };
}
