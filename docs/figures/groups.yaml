size: [480, 332]
backgroundColor: secondarySystemGroupedBackground
x-tile: &tile {width: {fractionalWidth: 1}, height: {fractionalHeight: 1}, contentInsets: 10}
layout:
  type: compositional
  section:
    contentInsets: 24
    interGroupSpacing: 20
    group:
      width: {fractionalWidth: 1}
      height: 132
      subitems:
        - {<<: *tile, width: {fractionalWidth: 0.625}}
        - {axis: vertical, width: {fractionalWidth: 0.375}, height: {fractionalHeight: 1}, count: 2, subitems: [*tile]}
cell: {type: label, text: "Item ${item}", textAlignment: center, textColor: secondaryLabel, font: {size: 15}, backgroundColor: {light: white, dark: "#161618"}, borderWidth: 1, borderColor: systemGray2}
sections: [{items: 6}]
figure:
  title: The groups of a compositional layout
  annotate: [groups, insets]
