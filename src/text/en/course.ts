// The course's units and slides. {first} and {last} are the colours of the first and last layers.
import type { SlideId, UnitId } from '../../learn/course/units.ts';
import { translatable } from '../translatable.ts';

type TitleAndBody = readonly [title: string, body: string];

export const COURSE_TEXT = translatable('COURSE_TEXT', {
  units: {
    pieces: ['The pieces', 'Centres, edges, corners, and where each belongs.'],
    notation: ['The moves', 'What the letters mean, by turning the cube.'],
    cross: ['Cross', 'Four edges make a cross underneath.'],
    corners: ['Bottom corners', 'Four corners finish the first layer.'],
    middle: ['Middle layer', 'Four edges finish the second layer.'],
    'top-cross': ['Top cross', 'The top edges turn their colour up.'],
    'top-face': ['Top face', 'The top corners follow them.'],
    'top-corners': ['Top corners', 'The corners find their places.'],
    'top-edges': ['Top edges', 'The last edges go home.'],
    'planned-cross': ['Planned cross', 'All four edges in eight moves or fewer.'],
    f2l: ['Intuitive F2L', 'Corners and edges go in as pairs.'],
    'two-look-oll': ['Two-look OLL', 'Edges, then corners: ten algorithms.'],
    'two-look-pll': ['Two-look PLL', 'Corners, then edges: six algorithms.'],
    pll: ['Full PLL', '21 cases, each in one look.'],
    oll: ['Full OLL', '57 cases, each in one look.'],
  },
  slides: {
    cross: [
      'Start with a cross',
      'Hold the {first} centre at the bottom. Four edges have a {first} sticker. Bring them round that centre one at a time, so that each one’s other colour matches the centre beside it. Grey pieces do not matter yet.',
    ],
    'edge-up': [
      'On top, {first} facing up',
      'Turn the top until the edge’s side colour sits above its own centre, and hold that side towards you. Half a turn takes it straight down.',
    ],
    'edge-sideways': [
      'On top, {first} facing you',
      'Straight down it would land flipped. Hold it above its place, move it aside, and bring it in from the right. The last move puts back what the right face disturbed.',
    ],
    'edge-middle': [
      'In the middle layer',
      'Lift it to the top, move it away, and turn the side back so that no finished edge is lost. Now it is one of the two cases that you know.',
    ],
    'edge-bottom': [
      'At the bottom, but wrong',
      'Flipped, or under the wrong centre? Half a turn brings it up to the top. From there you know the way.',
    ],
    corners: [
      'Finish the first layer',
      'Four corners have a {first} sticker. Each belongs between the centres of its three colours. Find one on top, turn the top until it is right above its place, and hold it at the front right.',
    ],
    'corner-right': [
      '{first} faces right',
      'Open the slot with the right face, turn the top, and close the slot again. Three moves, and the cross is safe. Do it until your fingers know it.',
    ],
    'corner-front': [
      '{first} faces you',
      'The same idea in a mirror: open the slot with the front face, turn the top the other way, and close it.',
    ],
    'corner-up': [
      '{first} faces up',
      'No new moves. One drop puts it in twisted, and a second brings it out with {first} on the side. Bring it back above its place, and drop it in.',
    ],
    'corner-bottom': [
      'At the bottom, but wrong',
      'Hold it at the front right and do a drop, which pushes it out to the top. Then carry on as before.',
    ],
    middle: [
      'Build the middle layer',
      'Look on top for an edge with no {last} on it. Turn the top until its side colour matches the centre below, and hold that side towards you. Its top colour now tells you: right or left?',
    ],
    'middle-right': [
      'It goes right',
      'Its top colour is that of the centre on the right. The first four moves take the corner out and join the edge to it. The other four put both back in.',
    ],
    'middle-left': [
      'It goes left',
      'Its top colour is that of the centre on the left. These are the same moves in a mirror. Either way, you begin by turning the edge away from its slot.',
    ],
    'middle-stuck': [
      'In the middle, but wrong',
      'Hold it at the front right and put any top edge in its place. That pushes it out, and you can put it in properly.',
    ],
    'top-cross': [
      'Make a {last} cross',
      'Two layers are done, which is the hard part. Now look only at the four edges on top. They show a dot, an L or a line, and one algorithm takes each to the next.',
    ],
    'top-line': [
      'A line',
      'Lay it from left to right. Turn the front, do the four moves in the middle, and turn the front back. The layers come apart on the way, so do not stop.',
    ],
    'top-hook': [
      'An L',
      'Point its arms to the back and the left. The algorithm makes a line, and doing it again makes the cross.',
    ],
    'top-dot': [
      'A dot',
      'Start from any side, and you get an L. Turn the top so that it points back and left, and go on as before.',
    ],
    'top-face': [
      'Make the top all {last}',
      'Count the corners that have {last} on top: none, one or two. The count tells you how to hold the top. The algorithm is always the same, and is called Sune.',
    ],
    'face-one': [
      'One corner: a fish',
      'Put the fish’s nose, that one corner, at the front left. If you get a fish again, put its nose at the front left and repeat.',
    ],
    'face-none': [
      'No corner',
      'Turn the top until the front-left corner shows {last} on the left side. Sune then makes a fish.',
    ],
    'face-two': [
      'Two corners',
      'Turn the top until the front-left corner shows {last} on the front. Sune then makes a fish.',
    ],
    'top-corners': [
      'Put the corners in order',
      'Look round the sides of the top layer for headlights: two corners of one colour. When all four sides have them, turn the top until they match the centres.',
    ],
    'corners-pair': [
      'Headlights on one side',
      'Turn the top to put them at the back. The algorithm moves three corners round, and every side has headlights.',
    ],
    'corners-none': [
      'No headlights',
      'Do the algorithm from any side, and a pair appears. Put it at the back and do it again.',
    ],
    'top-edges': [
      'The last edges',
      'Nearly there! The corners are home, so from now on turn the whole cube to get ready, and not the top. Look for a side that is all one colour.',
    ],
    'edges-side': [
      'One side is complete',
      'Hold it at the back. The algorithm moves the other three edges round. If the cube is not solved then, do it once more.',
    ],
    'edges-none': [
      'No side is complete',
      'Do the algorithm from any side, and one will be. Hold that side at the back, and finish. You have solved the cube!',
    ],
    'planned-cross': [
      'Plan the whole cross',
      'CFOP is your method with stages joined up: Cross, F2L, OLL, PLL. No cross needs more than eight moves, and most need six. Find all four edges before you turn, and solve them at the bottom.',
    ],
    'cross-order': [
      'Order matters, places can wait',
      'The edges need only be in the right order among themselves. Build the cross wherever it is easiest, and line it up with one turn of the bottom.',
    ],
    'cross-together': [
      'Let one move do two jobs',
      'The first move puts one edge in and brings the next into position. Before each turn, ask where it takes the other edges.',
    ],
    f2l: [
      'Two layers at once',
      'Join a corner to its edge in the top layer, and put both into their slot together. Four pairs finish two layers. There is nothing to memorise: every case becomes one of the next two, or its mirror image, where F′ and F do the work of R and R′.',
    ],
    'pair-joined': [
      'A joined pair',
      'The corner and the edge match on both sides. Move them away, open the slot, bring them in, and close it.',
    ],
    'pair-split': [
      'A split pair',
      '{first} faces right, the top colours differ, and the edge is at the back. Lifting the corner lets the edge come round to meet it.',
    ],
    'pair-alike': [
      'Top colours alike',
      'Hide the corner below while the edge moves, and bring it back up beside the edge. That makes a joined pair.',
    ],
    'pair-unlike': [
      'Top colours different',
      'Hide the corner, move the edge on, and bring the corner back. That makes a split pair.',
    ],
    'pair-up': [
      '{first} facing up',
      'Line the edge up with its centre. Then hide the edge, turn the corner round to meet it, and bring the edge back.',
    ],
    'pair-stuck': [
      'A piece is in the slot',
      'Open the slot, turn the top, and close it. Choose the turn that leaves a case you know, here a joined pair.',
    ],
    'two-look-oll': [
      'The top face in two looks',
      'OLL makes the top one colour. First make the cross with one of three algorithms, then turn the corners with one of seven. A w after a letter means a wide turn, of two layers together.',
    ],
    'look-line': ['First look: a line', 'You know this one. Lay the line from left to right.'],
    'look-hook': [
      'First look: an L',
      'Point it to the back and the left. It is the line’s algorithm backwards, and makes the cross in one go.',
    ],
    'look-dot': [
      'First look: a dot',
      'Do the line’s algorithm, and then the same again with wide turns of the front.',
    ],
    sune: [
      'Second look: Sune',
      'One corner is up. With it at the front left, a {last} sticker faces you on the right.',
    ],
    antisune: [
      'Second look: Antisune',
      'One corner is up, but it is not Sune. Hold that corner at the back right. The moves are Sune backwards.',
    ],
    h: [
      'Second look: H',
      'No corner is up, and there are {last} headlights on two opposite sides. Hold them front and back.',
    ],
    pi: [
      'Second look: Pi',
      'No corner is up, and only one side has {last} headlights. Hold them on the left.',
    ],
    headlights: [
      'Second look: Headlights',
      'Two corners are up, and the other two show {last} on the same side. Hold that side at the back.',
    ],
    chameleon: [
      'Second look: Chameleon',
      'Two corners are up, side by side, and the other two look opposite ways. Hold those on the left.',
    ],
    bowtie: [
      'Second look: Bowtie',
      'Two opposite corners are up. Hold the top so that the front-right corner shows {last} on the front.',
    ],
    'two-look-pll': [
      'The last layer in two looks',
      'PLL moves the top pieces to their places. First the corners, with one of two algorithms, and then the edges, with one of four. M is the middle layer between left and right, turned the way L goes.',
    ],
    'look-headlights': [
      'First look: headlights',
      'Hold them on the left. The T-perm swaps the two corners on the right. It is made of triggers that you know.',
    ],
    'look-diagonal': ['First look: no headlights', 'From any side, the Y-perm swaps two opposite corners.'],
    ua: [
      'Second look: Ua',
      'One side is complete; hold it at the back. The front edge belongs on the right. You know this one already.',
    ],
    ub: [
      'Second look: Ub',
      'One side is complete; hold it at the back. The front edge belongs on the left. The moves are Ua backwards.',
    ],
    'h-perm': [
      'Second look: H',
      'No side is complete, and every edge belongs on the opposite side. Start from any side.',
    ],
    'z-perm': [
      'Second look: Z',
      'No side is complete, and neighbouring edges swap. Hold the top so that the front and left edges are the two to swap.',
    ],
    pll: [
      'PLL in one look',
      'There are 21 cases, and you know six. Learn a few at a time, the likeliest first. Tell them apart by headlights and by blocks of one colour on the sides.',
    ],
    'a-perm': [
      'Look for blocks',
      'In the A-perms, two sides share a block round one corner, and one side has headlights. This one is your Corner Cycle in a quicker grip.',
    ],
    'j-perm': [
      'Look for a whole bar',
      'A J-perm has one bar of three, and a block of two on every other side. It is the T-perm with its last four moves put first. The rest are in the library.',
    ],
    oll: [
      'OLL in one look',
      'There are 57 cases, and you know ten. Learn them by shape. The shape on top gives the group, and the {last} stickers on the sides give the case.',
    ],
    't-shape': [
      'Old triggers, new order',
      'This T has two {last} stickers side by side in front, and two behind. It is two triggers, one after the other.',
    ],
    square: [
      'Old algorithms, made wide',
      'This square is Antisune with a wide first and last move. Many cases are as close to one that you know. The rest are in the library.',
    ],
  },
} satisfies { units: Record<UnitId, TitleAndBody>; slides: Record<SlideId, TitleAndBody> });
