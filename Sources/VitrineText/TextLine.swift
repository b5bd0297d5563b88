import Foundation
import VitrineGeometry

/// One line of laid-out text.
package struct TextLine: Sendable {
    /// Neighbouring glyphs of one style.
    package struct Run: Sendable {
        package struct Placement: Sendable {
            package let glyph: Glyph
            /// From the left end of the line's baseline.
            package let position: CGPoint
        }

        package let style: TextStyle
        package fileprivate(set) var glyphs: [Placement] = []
    }

    /// From left to right.
    package private(set) var runs: [Run] = []
    /// In reading order.
    package let text: String
    package let width: CGFloat
    /// From the top of the first line.
    package let top: CGFloat
    package let height: CGFloat
    package let ascent: CGFloat
    /// How much of any spare width lies to the left of the line.
    package let leftShare: CGFloat

    package var bottom: CGFloat { top + height }

    /// `justifiedWidth` stretches the spaces so that the line is that wide.
    init(
        _ pieces: [Paragraph.Piece], in paragraph: Paragraph, top: CGFloat, justifiedWidth: CGFloat?,
        isRightToLeft: Bool
    ) {
        let spaceCount = justifiedWidth == nil ? 0 : pieces.count(where: \.cluster.isWhitespace)
        let stretch = spaceCount == 0 ? 0 : ((justifiedWidth ?? 0) - pieces.width) / CGFloat(spaceCount)
        var x: CGFloat = 0
        for piece in Self.visualOrder(of: pieces) {
            if runs.last?.style != piece.style { runs.append(Run(style: piece.style)) }
            let size = piece.style.font.size
            for placed in piece.glyphs {
                let position = CGPoint(x: x + placed.offset.x * size, y: placed.offset.y * size)
                runs[runs.count - 1].glyphs.append(.init(glyph: placed.glyph, position: position))
            }
            x += piece.width + (stretch != 0 && piece.cluster.isWhitespace ? stretch : 0)
        }
        let fonts = runs.isEmpty ? [paragraph.baseStyle.font] : runs.map(\.style.font)
        text = String(decoding: pieces.flatMap(\.text), as: UTF8.self)
        width = x
        self.top = top
        ascent = fonts.map(\.ascent).max() ?? 0
        height = ascent + (fonts.map(\.descent).max() ?? 0)
        leftShare =
            switch paragraph.style.alignment {
            case .left: 0
            case .center: 0.5
            case .right: 1
            case .natural: isRightToLeft ? 1 : 0
            case .justified: paragraph.isRightToLeft ? 1 : 0
            }
    }

    /// Rule L2 of the Unicode bidirectional algorithm: reverse each stretch at or above a level, highest first.
    private static func visualOrder(of pieces: [Paragraph.Piece]) -> [Paragraph.Piece] {
        var ordered = pieces
        for level in stride(from: pieces.map(\.cluster.level).max() ?? 0, to: 0, by: -1) {
            var searched = 0
            while let start = ordered[searched...].firstIndex(where: { $0.cluster.level >= level }) {
                searched = ordered[start...].firstIndex { $0.cluster.level < level } ?? ordered.count
                ordered[start..<searched].reverse()
            }
        }
        return ordered
    }
}
