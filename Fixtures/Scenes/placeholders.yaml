# What a scene shows before it describes any view.
size: [375, 420]
layout: {type: flow, itemSize: [78, 60], sectionInset: 12, headerReferenceSize: [0, 30], footerReferenceSize: [0, 20]}
sections:
  - items: 6
  - {title: Named, items: [Lion, Tiger, {text: Bear, size: [160, 60]}, {size: [24, 24]}, {size: [40, 30]}]}
selected: [[0, 1]]
highlighted: [[0, 2]]
