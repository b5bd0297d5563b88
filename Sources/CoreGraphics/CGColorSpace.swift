// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Every colour is kept in sRGB, so a space only says how many components there are.
public final class CGColorSpace: Sendable {
    public static let sRGB: CFString = "kCGColorSpaceSRGB"

    public let numberOfComponents: Int

    fileprivate init(components: Int) { numberOfComponents = components }

    public convenience init?(name: CFString) {
        guard name == Self.sRGB else { return nil }
        self.init(components: 3)
    }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(components: 3) }
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(components: 1) }

extension CGColor {
    public var colorSpace: CGColorSpace? { CGColorSpace(components: numberOfComponents - 1) }

    public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        if space.numberOfComponents == 1 {
            self.init(gray: components[0], alpha: components[1])
        } else {
            self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
        }
    }
}
