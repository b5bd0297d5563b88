version: 1
size: [200, 120]
scale: 1
layout: {type: flow, itemSize: [60, 40], sectionInset: 8, headerReferenceSize: [0, 24]}
cell: {backgroundColor: systemBlue}
supplementaryViews: {header: {backgroundColor: orange}}
sections: [{items: 3}]
