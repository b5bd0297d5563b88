import Foundation
import VitrineGeometry

/// A shaped paragraph at its real size, which can be broken into lines and truncated.
struct Paragraph {
    /// A cluster with its style and its width in points.
    struct Piece {
        let cluster: ShapedParagraph.Cluster
        let glyphs: ArraySlice<ShapedParagraph.PlacedGlyph>
        let text: Substring.UTF8View
        let style: TextStyle
        var width: CGFloat
    }

    /// Text that measured as exactly so wide must fit that width again.
    private static let slack: CGFloat = 1e-4

    let pieces: [Piece]
    let style: ParagraphStyle
    /// What an empty line takes its height from.
    let baseStyle: TextStyle
    let isRightToLeft: Bool

    init(_ spans: [StyledText.Span], prefersRightToLeft: Bool) throws(Failure) {
        var end = 0
        let runs = spans.map { span in
            end += span.text.utf8.count
            return Shaper.Request.Run(face: span.style.font.face, end: end)
        }
        let text = spans.map(\.text).joined()
        let request = Shaper.Request(text: text, runs: runs, prefersRightToLeft: prefersRightToLeft)
        let shaped = try FontLibrary.with { library throws(Failure) in try library.shape(request) }
        let trackings = spans.map {
            $0.style.font.face.family == .system ? SystemFont.Tracking(for: $0.style.font) : nil
        }
        var rest = text[...].utf8
        var span = 0
        pieces = shaped.clusters.map { cluster in
            while runs[span].end <= cluster.bytes.lowerBound { span += 1 }
            let style = spans[span].style
            let isTracked = cluster.isInSystemFont && cluster.advance > 0
            let tracking = isTracked ? trackings[span]?.amount(for: cluster.firstScalar) ?? 0 : 0
            defer { rest = rest.dropFirst(cluster.bytes.count) }
            return Piece(
                cluster: cluster, glyphs: shaped.glyphs[cluster.glyphs], text: rest.prefix(cluster.bytes.count),
                style: style, width: cluster.advance * style.font.size + tracking)
        }
        (style, baseStyle, isRightToLeft) = (spans[0].paragraph, spans[0].style, shaped.isRightToLeft)
    }

    /// Where the line that begins at `start` ends. It always takes one piece, and spaces may hang past `width`.
    func lineEnd(from start: Int, width: CGFloat) -> Int {
        var used: CGFloat = 0
        var lastBreak: Int?
        for index in start..<pieces.count {
            let piece = pieces[index]
            if index > start, piece.cluster.canBreakBefore { lastBreak = index }
            used += piece.width
            if used > width + Self.slack, index > start, !piece.cluster.isWhitespace {
                return style.overflow == .wrapCharacters ? index : lastBreak ?? index
            }
        }
        return pieces.count
    }

    /// The last line that may be shown, when the text from `start` on does not all fit.
    func truncatedLine(from start: Int, width: CGFloat) throws(Failure) -> [Piece] {
        let rest = pieces[start...]
        let end = lineEnd(from: start, width: width)
        let headShare: CGFloat
        switch style.overflow {
        case .wrapWords, .wrapCharacters: return Array(pieces[start..<end].trimmingTrailingSpaces)
        case .clip: return Array(rest)
        case .truncateHead: headShare = 0
        case .truncateMiddle: headShare = 0.5
        case .truncateTail: headShare = 1
        }
        let mark = StyledText.Span("…", style: end > start ? pieces[end - 1].style : baseStyle)
        let ellipsis = try Paragraph([mark], prefersRightToLeft: isRightToLeft).pieces
        let room = width - ellipsis.width
        if rest.width <= room { return rest.trimmingTrailingSpaces + ellipsis }
        let head = rest.prefix(Self.count(of: rest, fitting: room * headShare)).trimmingTrailingSpaces
        let tailCount = headShare == 1 ? 0 : Self.count(of: rest.reversed(), fitting: room - head.width)
        return head + ellipsis + rest.suffix(tailCount).drop(while: \.cluster.isWhitespace)
    }

    private static func count(of pieces: some Sequence<Piece>, fitting width: CGFloat) -> Int {
        var used: CGFloat = 0
        return pieces.prefix { piece in
            used += piece.width
            return used <= width + slack
        }.count
    }
}

extension BidirectionalCollection where Element == Paragraph.Piece {
    var width: CGFloat { reduce(0) { $0 + $1.width } }

    var trimmingTrailingSpaces: SubSequence {
        lastIndex { !$0.cluster.isWhitespace }.map { self[...$0] } ?? self[..<startIndex]
    }
}
