# Self-sizing cells, each with a text of its own that wraps, scrolled from top to bottom.
layout: {estimatedItemSize: [361, 80]}
cell:
  width: fill
  contentView:
    type: stack
    axis: vertical
    spacing: 4
    insets: 12
    subviews:
      - {type: label, text: "Post ${item}", font: {style: headline}}
      - {type: label, numberOfLines: 0, text: "Number ${item} in a long feed, with enough words in it to wrap onto a second or a third line."}
sections: [{items: 10000}]
steps: [scrollTo: end]
