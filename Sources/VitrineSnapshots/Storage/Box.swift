import Foundation
import VitrineGeometry

/// A rectangle that is `[x, y, width, height]` in JSON, as frames are.
package struct Box: Codable, Sendable {
    package let rect: CGRect

    init(_ rect: CGRect) { self.rect = rect }

    package init(from decoder: any Decoder) throws {
        var numbers = try decoder.unkeyedContainer()
        func next() throws -> Double { try numbers.decode(Double.self).clamped(-1e15, 1e15) }
        rect = CGRect(x: try next(), y: try next(), width: try next(), height: try next())
    }

    package func encode(to encoder: any Encoder) throws {
        try [rect.minX, rect.minY, rect.width, rect.height].map { Double($0).clamped(-1e15, 1e15).thousandths }.encode(
            to: encoder)
    }
}

extension Double {
    var thousandths: Double { (self * 1000).rounded() / 1000 + 0 }
}
