/** A race along one row with a die: a piece goes one cell, or two on a five or six. The first to the end wins. */
export const sprint = {
  id: 'sprint',
  title: 'Sprint',
  sides: ['Hare', 'Fox'],
  name: ({ places, side }) => `${places.join('')}-${side}`,
  parse: (text) => ({ places: [Number(text[0]), Number(text[1])], side: Number(text[3]) }),
  turn({ places, side }) {
    if (places.includes(3)) return { kind: 'over', winner: places.indexOf(3) };
    const step = (length) => {
      const place = Math.min(3, places[side] + length);
      return {
        from: 4 * side + places[side],
        to: 4 * side + place,
        next: { places: places.with(side, place), side: 1 - side },
      };
    };
    return { kind: 'roll', side, faces: [1, 1, 1, 1, 2, 2].map((length) => [step(length)]) };
  },
  board: ({ places }) => ({
    columns: 4,
    cells: [0, 1].flatMap((side) => [0, 1, 2, 3].map((place) => (places[side] === place ? { side, label: '' } : null))),
  }),
};

export default sprint;
