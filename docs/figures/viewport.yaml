size: [260, 200]
backgroundColor: secondarySystemGroupedBackground
layout: {scrollDirection: horizontal, itemSize: [78, 78], minimumLineSpacing: 12, sectionInset: 16}
cell: {type: label, text: "${item}", textAlignment: center, textColor: white, font: {size: 20, weight: semibold}, backgroundColor: {light: "#2a9db5", dark: "#1f8aa3"}, cornerRadius: 12}
sections: [{items: 16}]
contentOffset: [228, 0]
figure:
  title: The viewport over the full content
  annotate: viewport
