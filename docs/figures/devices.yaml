layout: {itemSize: [104, 104], minimumLineSpacing: 14, sectionInset: 16, sectionInsetReference: fromSafeArea}
cell: {type: label, text: "${item}", textAlignment: center, textColor: {light: "#0b3d7a", dark: "#dceeff"}, font: {size: 26, weight: semibold}, backgroundColor: {light: "#a4cdff", dark: "#24508a"}, cornerRadius: 16}
sections: [{items: 11}]
figure:
  title: One layout on three devices
  deviceOutline: true
  annotate: safeArea
  sheet: {device: [iphone-se, iphone-13-mini, iphone-16-pro-max]}
