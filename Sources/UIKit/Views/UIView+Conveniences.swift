extension UIView {
    public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    {
        switch attribute {
        case .unspecified: UIApplication.shared.userInterfaceLayoutDirection
        case .forceRightToLeft: .rightToLeft
        case .forceLeftToRight, .playback, .spatial: .leftToRight
        }
    }

    public var anchorPoint: CGPoint {
        get { layer.anchorPoint }
        set { layer.anchorPoint = newValue }
    }

    func exchangeSubviews(_ index1: Int, _ index2: Int) {
        guard children.indices.contains(index1), children.indices.contains(index2) else { return }
        var order = children
        order.swapAt(index1, index2)
        arrangeSubviews(order)
    }

    @discardableResult public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        SnapshotView(of: self, afterLayout: afterUpdates).drawSnapshot(in: rect)
    }

    @discardableResult public func endEditing(_ force: Bool) -> Bool {
        firstDescendant { $0.isFirstResponder ? $0 : nil }?.resignFirstResponder() ?? true
    }
}
