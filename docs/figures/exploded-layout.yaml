size: [300, 420]
backgroundColor: secondarySystemGroupedBackground
layout:
  itemSize: [76, 62]
  sectionInset: {top: 14, left: 26, bottom: 18, right: 26}
  headerReferenceSize: [0, 40]
  decorations: [{kind: shelf, frame: [14, 44, 272, 154]}, {kind: shelf, frame: [14, 250, 272, 154]}]
decorationViews:
  shelf: {backgroundColor: {light: "#ffd98a", dark: "#8a6414"}, cornerRadius: 16}
supplementaryViews:
  header: {type: label, text: "${title}", textAlignment: center, textColor: white, font: {size: 17, weight: semibold}, backgroundColor: systemIndigo}
cell: {type: label, text: "${item}", textAlignment: center, textColor: white, font: {size: 20, weight: semibold}, backgroundColor: systemBlue, cornerRadius: 9}
sections: [{title: First section, items: 6}, {title: Second section, items: 5}]
figure:
  title: Decorations, cells and supplementary views, pulled apart
  explode: true
