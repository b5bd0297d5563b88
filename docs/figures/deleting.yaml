size: [320, 360]
table: {style: insetGrouped}
sections:
  - {title: Vegetables, items: [Globe artichokes, Sprouting broccoli, Brussels sprouts, Spring onions, Butternut squash, Runner beans]}
steps:
  - swipe: [0, 2]
  - commit: [0, 2]
figure:
  title: A row is swiped and deleted
  annotate: touch
  animate: true
