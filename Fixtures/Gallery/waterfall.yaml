# Each item goes in the shortest column, scaled to its width. The sizes are those that NumbersController gives.
size: [400, 780]
layout: {type: waterfall, columnCount: 3, sectionInset: 10}
cell:
  contentView:
    backgroundColor: "#a4cdff"
    cornerRadius: 12
    subviews:
      - {type: label, text: "${text}", textAlignment: center, textColor: "#0b3d7a", font: {size: 22, weight: semibold}}
sections:
  - items:
      [
        {size: [120, 85]}, {size: [120, 122]}, {size: [120, 59]}, {size: [120, 96]}, {size: [120, 133]},
        {size: [120, 70]}, {size: [120, 107]}, {size: [120, 44]}, {size: [120, 81]}, {size: [120, 118]},
        {size: [120, 55]}, {size: [120, 92]}, {size: [120, 129]}, {size: [120, 66]}, {size: [120, 103]},
        {size: [120, 40]}, {size: [120, 77]}, {size: [120, 114]}, {size: [120, 51]}, {size: [120, 88]},
        {size: [120, 125]}, {size: [120, 62]}, {size: [120, 99]}, {size: [120, 136]}, {size: [120, 73]},
        {size: [120, 110]}, {size: [120, 47]}, {size: [120, 84]}, {size: [120, 121]}, {size: [120, 58]},
        {size: [120, 95]}, {size: [120, 132]}, {size: [120, 69]}, {size: [120, 106]}, {size: [120, 43]},
        {size: [120, 80]}, {size: [120, 117]}, {size: [120, 54]}, {size: [120, 91]}, {size: [120, 128]},
        {size: [120, 65]}, {size: [120, 102]}, {size: [120, 139]}, {size: [120, 76]}, {size: [120, 113]},
        {size: [120, 50]}, {size: [120, 87]}, {size: [120, 124]}, {size: [120, 61]}, {size: [120, 98]},
        {size: [120, 135]}, {size: [120, 72]}, {size: [120, 109]}, {size: [120, 46]}, {size: [120, 83]},
        {size: [120, 120]}, {size: [120, 57]}, {size: [120, 94]}, {size: [120, 131]}, {size: [120, 68]},
        {size: [120, 105]}, {size: [120, 42]}, {size: [120, 79]}, {size: [120, 116]}, {size: [120, 53]},
        {size: [120, 90]}, {size: [120, 127]}, {size: [120, 64]}, {size: [120, 101]}, {size: [120, 138]},
        {size: [120, 75]}, {size: [120, 112]}, {size: [120, 49]}, {size: [120, 86]}, {size: [120, 123]},
        {size: [120, 60]}, {size: [120, 97]}, {size: [120, 134]}, {size: [120, 71]}, {size: [120, 108]},
        {size: [120, 45]}, {size: [120, 82]}, {size: [120, 119]}, {size: [120, 56]}, {size: [120, 93]},
        {size: [120, 130]}, {size: [120, 67]}, {size: [120, 104]}, {size: [120, 41]}, {size: [120, 78]},
        {size: [120, 115]}, {size: [120, 52]}, {size: [120, 89]}, {size: [120, 126]}, {size: [120, 63]},
        {size: [120, 100]}, {size: [120, 137]}, {size: [120, 74]}, {size: [120, 111]}, {size: [120, 48]},
      ]
