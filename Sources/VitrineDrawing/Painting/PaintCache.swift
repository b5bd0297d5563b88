import Foundation
import Synchronization
import VitrineGeometry

/// Scaled images and blurred shadows, shared by the bands of one picture. Cells repeat both.
final class PaintCache: Sendable {
    enum Key: Hashable {
        case image(checksum: UInt64, width: Int, height: Int)
        case shadow(
            width: CGFloat, height: CGFloat, radius: CGFloat, RoundedRect.Corners, isContinuous: Bool, sigma: CGFloat)
    }

    private static let byteBudget: Int = 48 << 20

    private let state: Mutex<(values: [Key: any Sendable], bytes: Int)> = Mutex(([:], 0))

    func value<Value: Sendable>(for key: Key, bytes: Int, make: () -> Value) -> Value {
        if let known = state.withLock({ $0.values[key] }) as? Value { return known }
        let value = make()
        state.withLock { state in
            // Bands go down the picture, so what was cached longest ago is the least likely to be needed again.
            if state.bytes + bytes > Self.byteBudget { state = ([:], 0) }
            state.values[key] = value
            state.bytes += bytes
        }
        return value
    }
}
