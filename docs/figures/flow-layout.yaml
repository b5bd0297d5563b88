size: [440, 470]
backgroundColor: secondarySystemGroupedBackground
layout:
  itemSize: [100, 80]
  minimumLineSpacing: 28
  minimumInteritemSpacing: 20
  sectionInset: {top: 32, left: 40, bottom: 40, right: 40}
  headerReferenceSize: [0, 56]
  footerReferenceSize: [0, 46]
cell: {backgroundColor: {light: "#e6f0fd", dark: "#1d3557"}}
x-bar: &bar {type: label, textAlignment: center, textColor: secondaryLabel, font: {size: 15}, backgroundColor: {light: "#f2f2f7", dark: "#2c2c2e"}}
supplementaryViews:
  header: {<<: *bar, text: Header}
  footer: {<<: *bar, text: Footer}
sections: [{items: 8}]
figure:
  title: The measurements of a flow layout
  annotate: [frames, spacing, insets]
  callouts:
    - {at: [0, 2], text: "A full line\nWhat is left over widens the gaps between its items."}
    - {at: {point: [260, 344]}, text: "The last line\nIt keeps the columns of the lines above it."}
