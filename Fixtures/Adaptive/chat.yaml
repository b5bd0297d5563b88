# Each bubble hugs its text, and each cell takes the height of its bubble.
device: iphone-16
layout: {estimatedItemSize: automatic, minimumLineSpacing: 8, sectionInset: 14}
x-message: &message {type: label, text: "${text}", font: {style: body}, numberOfLines: 0, insets: {top: 8, left: 13, bottom: 8, right: 13}}
x-mine: &mine
  width: fill
  contentView:
    subviews:
      - type: stack
        axis: vertical
        alignment: trailing
        insets: {leading: 70}
        subviews: [{backgroundColor: systemBlue, cornerRadius: 18, subviews: [{<<: *message, textColor: white}]}]
x-theirs: &theirs
  width: fill
  contentView:
    subviews:
      - type: stack
        alignment: bottom
        spacing: 8
        insets: {trailing: 50}
        subviews:
          - {type: image, image: "../Artwork/${from}.png", width: 36, height: 36}
          - type: stack
            axis: vertical
            alignment: leading
            subviews: [{backgroundColor: systemGray5, cornerRadius: 18, subviews: [*message]}]
sections:
  - items:
      - {cell: *theirs, from: fox, text: "Picnic on Saturday?"}
      - {cell: *mine, text: "Yes! Where?"}
      - {cell: *theirs, from: fox, text: "By the old oak, where the stream bends. There is shade until about four."}
      - {cell: *theirs, from: owl, text: "I am usually asleep until four."}
      - {cell: *mine, text: "Then we will start at five, and you can call it breakfast"}
      - {cell: *theirs, from: bear, text: "I will bring honey"}
      - {cell: *theirs, from: bear, text: "Correction: I will bring a jar that recently had honey in it"}
      - {cell: *mine, text: "Cherries and a watermelon from me. Can someone carry the watermelon?"}
      - {cell: *theirs, from: rabbit, text: "No"}
      - {cell: *theirs, from: bear, text: "Leave it with me"}
      - {cell: *mine, text: "Absolutely not"}
