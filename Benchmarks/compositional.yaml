# One screen of a compositional layout whose items have fixed sizes.
layout:
  type: compositional
  section:
    group:
      width: {fractionalWidth: 1}
      height: 100
      subitems: [{width: {fractionalWidth: 0.25}, height: 100, contentInsets: 4}]
sections: [{items: 1000}]
