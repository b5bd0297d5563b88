import Foundation

extension Path {
    package init(ellipseIn rect: CGRect) {
        var circle = Path()
        circle.addArc(center: CGPoint(x: 0.5, y: 0.5), radius: 0.5, startAngle: 0, sweep: 2 * .pi)
        circle.close()
        self = circle.applying(CGAffineTransform(rect.width, 0, 0, rect.height, rect.minX, rect.minY))
    }

    /// Adds a line to the start of the arc, and the arc. A positive sweep is clockwise on screen.
    package mutating func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, sweep: CGFloat) {
        guard startAngle.isFinite, sweep.isFinite else { return }
        func point(at angle: CGFloat, alongTangent reach: CGFloat = 0) -> CGPoint {
            center.offsetBy(
                dx: radius * (cos(angle) - reach * sin(angle)), dy: radius * (sin(angle) + reach * cos(angle)))
        }
        let sweep = sweep.clamped(-4 * .pi, 4 * .pi)
        let quarters = Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up))
        addLine(to: point(at: startAngle))
        for quarter in 0..<quarters {
            let step = sweep / CGFloat(quarters)
            let from = startAngle + step * CGFloat(quarter)
            let handle = 4 / 3 * tan(step / 4)
            addCurve(
                to: point(at: from + step), control1: point(at: from, alongTangent: handle),
                control2: point(at: from + step, alongTangent: -handle))
        }
    }

    /// Rounds the corner between the current point, `corner` and `end`, stopping where the arc meets the second leg.
    package mutating func addArc(roundingCorner corner: CGPoint, toward end: CGPoint, radius: CGFloat) {
        let start = currentPoint ?? corner
        let heading = atan2(corner.y - start.y, corner.x - start.x)
        let turn = (atan2(end.y - corner.y, end.x - corner.x) - heading).remainder(dividingBy: 2 * .pi)
        guard start != corner, end != corner, abs(sin(turn)) > 1e-9 else { return addLine(to: corner) }
        let setback = radius * tan(abs(turn) / 2)
        let outward = heading - (turn > 0 ? .pi / 2 : -.pi / 2)
        let center = corner.offsetBy(
            dx: -setback * cos(heading) - radius * cos(outward), dy: -setback * sin(heading) - radius * sin(outward))
        addArc(center: center, radius: radius, startAngle: outward, sweep: turn)
    }
}
