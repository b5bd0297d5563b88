import Foundation
import VitrineGeometry

/// Text broken into lines.
package struct TextLayout: Sendable {
    package private(set) var lines: [TextLine] = []
    package private(set) var isTruncated: Bool = false
    /// Characters that no font has, which are drawn as empty boxes.
    package private(set) var missingCharacters: Set<Unicode.Scalar> = []

    package var size: CGSize { CGSize(width: lines.map(\.width).max() ?? 0, height: lines.last?.bottom ?? 0) }

    /// Sets as many lines as fit `box`, but one at least, and no more than `lineLimit` unless that is 0.
    ///
    /// - Throws: If the system font is not installed, or the text is past a limit.
    package init(_ text: StyledText, in box: CGSize, lineLimit: Int = 0) throws(Failure) {
        try Self.checkLimits(text)
        let paragraphs = text.paragraphs
        for (number, spans) in paragraphs.enumerated() {
            let paragraph = try Paragraph(spans, prefersRightToLeft: text.isRightToLeft)
            var start = 0
            repeat {
                let end = paragraph.lineEnd(from: start, width: box.width)
                let wraps = end < paragraph.pieces.count
                var pieces = Array(
                    wraps ? paragraph.pieces[start..<end].trimmingTrailingSpaces : paragraph.pieces[start...])
                func makeLine(justified: Bool) -> TextLine {
                    TextLine(
                        pieces, in: paragraph, top: lines.last?.bottom ?? 0,
                        justifiedWidth: justified ? box.width : nil,
                        isRightToLeft: text.isRightToLeft)
                }
                var line = makeLine(justified: wraps && paragraph.style.alignment == .justified)
                // Half a point of grace, because heights are often rounded down to a pixel.
                let isLast = lines.count + 1 == lineLimit || line.bottom + line.height > box.height + 0.5
                if isLast, wraps || number < paragraphs.count - 1 {
                    pieces = try paragraph.truncatedLine(from: start, width: box.width)
                    line = makeLine(justified: false)
                    isTruncated = true
                }
                lines.append(line)
                missingCharacters.formUnion(pieces.lazy.filter(\.cluster.isMissing).map(\.cluster.firstScalar))
                if isLast { return }
                start = end
            } while start < paragraph.pieces.count
        }
    }

    private static func checkLimits(_ text: StyledText) throws(Failure) {
        let length = text.spans.reduce(0) { $0 + $1.text.unicodeScalars.count }
        guard length <= Limits.textLength else {
            throw Failure("text of \(length.grouped) characters is past the limit of \(Limits.textLength.grouped)")
        }
        if let size = text.spans.map(\.style.font.size).first(where: { !($0 <= CGFloat(Limits.fontSize)) }) {
            throw Failure("a font of \(size.decimals()) pt is past the limit of \(Limits.fontSize.grouped) pt")
        }
    }
}
