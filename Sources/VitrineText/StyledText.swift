import Foundation
import VitrineGeometry

/// Text with its fonts and colours, ready to be laid out.
package struct StyledText: Hashable, Sendable {
    package struct Span: Hashable, Sendable {
        package var text: String
        package var style: TextStyle
        /// A paragraph takes the style of its first span.
        package var paragraph: ParagraphStyle

        package init(_ text: String, style: TextStyle, paragraph: ParagraphStyle = ParagraphStyle()) {
            (self.text, self.style, self.paragraph) = (text, style, paragraph)
        }
    }

    package var spans: [Span]
    /// The direction of the interface, which decides natural alignment.
    package var isRightToLeft: Bool

    package init(spans: [Span], isRightToLeft: Bool = false) {
        (self.spans, self.isRightToLeft) = (spans, isRightToLeft)
    }

    package var string: String { spans.map(\.text).joined() }

    /// The spans of each paragraph, without the line ends. Every paragraph has a span, if only an empty one.
    var paragraphs: [[Span]] {
        var paragraphs: [[Span]] = [[]]
        for span in spans {
            let pieces = span.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            for (index, piece) in pieces.enumerated() {
                if index > 0 { paragraphs.append([]) }
                let text = Self.printable(piece)
                paragraphs[paragraphs.count - 1].append(Span(text, style: span.style, paragraph: span.paragraph))
            }
        }
        return paragraphs.filter { !$0.isEmpty }.map { spans in
            let written = spans.filter { !$0.text.isEmpty }
            return written.isEmpty ? [spans[spans.count - 1]] : written
        }
    }

    /// A tab is set as a space, and other control characters take no room.
    private static func printable(_ text: Substring) -> String {
        guard text.utf8.contains(where: { $0 < 0x20 || $0 == 0x7F }) else { return String(text) }
        let scalars = text.unicodeScalars.map { $0 == "\t" ? " " : $0 }.filter { $0.value >= 0x20 && $0.value != 0x7F }
        return String(String.UnicodeScalarView(scalars))
    }
}

package struct TextStyle: Hashable, Sendable {
    package var font: Font
    package var color: RGBA

    package init(font: Font, color: RGBA = .black) { (self.font, self.color) = (font, color) }
}

package struct ParagraphStyle: Hashable, Sendable {
    package enum Alignment: Sendable {
        case natural, left, center, right, justified
    }

    package enum Overflow: Sendable {
        case wrapWords, wrapCharacters, clip, truncateHead, truncateMiddle, truncateTail
    }

    package var alignment: Alignment
    package var overflow: Overflow

    package init(alignment: Alignment = .natural, overflow: Overflow = .wrapWords) {
        (self.alignment, self.overflow) = (alignment, overflow)
    }
}
