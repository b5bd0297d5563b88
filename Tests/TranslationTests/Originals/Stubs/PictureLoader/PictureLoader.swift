import UIKit

public struct LoadingOptions {
    public var fades = true
}

extension UIImageView {
    public func load(_ address: String) { accessibilityIdentifier = address }
}
