import Foundation
import VitrineGeometry

/// The lines of one section of a flow layout. The numbered rules are those of `docs/layouts.md`.
///
/// Everything here is worked out as if scrolling were vertical, with y = 0 at the top of the header.
package struct FlowSection {
    package struct Metrics {
        package var lineSpacing: CGFloat = 0
        package var itemSpacing: CGFloat = 0
        package var top: CGFloat = 0
        package var left: CGFloat = 0
        package var bottom: CGFloat = 0
        package var right: CGFloat = 0
        package var headerHeight: CGFloat = 0
        package var footerHeight: CGFloat = 0

        package init() {}
    }

    private struct Line {
        let items: Range<Int>
        let top: CGFloat
        let height: CGFloat
        /// The lowest bottom of this line and all before it. Negative spacing can make that an earlier line's.
        let reach: CGFloat
    }

    /// Rule 1 allows this much error, and no more.
    private static let fitTolerance: CGFloat = 1e-6

    package let metrics: Metrics
    package let sizes: ItemSizes
    private let lineWidth: CGFloat
    /// Empty if all items have one size: those lines are found by arithmetic.
    private var lines: [Line] = []
    private var columns: Int = 1
    /// How far a line can start above an earlier one.
    private var backtrack: CGFloat = 0

    /// - Complexity: O(1) if all items have one size, and otherwise O(items).
    package init(sizes: ItemSizes, metrics: Metrics, width: CGFloat) {
        (self.sizes, self.metrics) = (sizes, metrics)
        lineWidth = width - metrics.left - metrics.right
        if let size = sizes.uniform {
            // Rule 5. Items that take no room at all share one line.
            let pitch = size.width + metrics.itemSpacing
            let fitting = ((lineWidth + metrics.itemSpacing + Self.fitTolerance) / pitch).rounded(.down)
            columns = pitch > 0 ? Int(fitting.clamped(1, 1e15)) : size.width <= lineWidth ? max(1, sizes.count) : 1
        } else {
            breakLines()
        }
    }

    /// Rule 13.
    package var height: CGFloat { footerTop + metrics.footerHeight }

    package var footerTop: CGFloat {
        (lineCount == 0 ? firstLineTop : line(lineCount - 1).reach) + metrics.bottom
    }

    /// The span of the lines, which negative insets and spacing can push outside the section.
    package var itemSpan: ClosedRange<CGFloat>? {
        guard lineCount > 0 else { return nil }
        let last = line(lineCount - 1)
        let top = min(firstLineTop - backtrack, last.top)
        return top <= last.reach ? top...last.reach : nil
    }

    /// - Complexity: O(log lines + the items of a line)
    package func frame(ofItem item: Int) -> CGRect {
        let number = sizes.uniform == nil ? lines.partitioningIndex { $0.items.upperBound > item } : item / columns
        var found = CGRect.zero
        place(line(number), through: item) { found = $1 }
        return found
    }

    /// Visits the items of every line that may reach into `top...bottom`, in order.
    ///
    /// - Complexity: O(log lines + the items visited)
    package func forEachItem(from top: CGFloat, to bottom: CGFloat, _ visit: (Int, CGRect) -> Void) {
        let climbs = sizes.uniform.map { $0.height + metrics.lineSpacing < 0 } ?? false
        let first = (0..<lineCount).partitioningIndex { line($0).reach >= top }
        for number in first..<lineCount {
            let line = line(number)
            if !climbs, line.top - backtrack > bottom { return }
            if line.top <= bottom, line.top + line.height >= top {
                place(line, through: line.items.upperBound - 1, visit)
            }
        }
    }

    private var firstLineTop: CGFloat { metrics.headerHeight + metrics.top }
    private var lineCount: Int { sizes.uniform == nil ? lines.count : (sizes.count + columns - 1) / columns }

    private func line(_ number: Int) -> Line {
        guard let size = sizes.uniform else { return lines[number] }
        let top = firstLineTop + CGFloat(number) * (size.height + metrics.lineSpacing)
        return Line(
            items: number * columns..<min(sizes.count, (number + 1) * columns), top: top, height: size.height,
            reach: max(top, firstLineTop) + size.height)
    }

    /// Rules 1, 2 and 4.
    private mutating func breakLines() {
        var (start, top) = (0, firstLineTop)
        var lowestTop = top
        while start < sizes.count {
            var (end, used, height) = (start + 1, sizes[start].width, sizes[start].height)
            while end < sizes.count, used + metrics.itemSpacing + sizes[end].width <= lineWidth + Self.fitTolerance {
                used += metrics.itemSpacing + sizes[end].width
                height = max(height, sizes[end].height)
                end += 1
            }
            lines.append(
                Line(items: start..<end, top: top, height: height, reach: max(lines.last?.reach ?? top, top + height)))
            lowestTop = max(lowestTop, top)
            backtrack = max(backtrack, lowestTop - top)
            (start, top) = (end, top + height + metrics.lineSpacing)
        }
    }

    private func place(_ line: Line, through last: Int, _ visit: (Int, CGRect) -> Void) {
        let (indent, gap) = spacing(of: line)
        var x = metrics.left + indent
        for item in line.items.lowerBound...last {
            let size = sizes[item]
            // Rule 3.
            visit(item, CGRect(origin: CGPoint(x: x, y: line.top + (line.height - size.height) / 2), size: size))
            x += size.width + gap
        }
    }

    private func spacing(of line: Line) -> (indent: CGFloat, gap: CGFloat) {
        if let size = sizes.uniform {
            // Rules 5 to 7.
            let spare = lineWidth - CGFloat(columns) * size.width
            return columns == 1 ? (spare / 2, 0) : (0, spare / CGFloat(columns - 1))
        }
        let spare = lineWidth - line.items.reduce(0) { $0 + sizes[$1].width }
        let isLast = line.items.upperBound == sizes.count
        // Rules 8 and 9.
        if line.items.count > 1 { return (0, isLast ? metrics.itemSpacing : spare / CGFloat(line.items.count - 1)) }
        // Rules 8, 10 and 11.
        let isCentered = lines.count == sizes.count || (!isLast && spare >= 0)
        return (isCentered ? spare / 2 : 0, 0)
    }
}
