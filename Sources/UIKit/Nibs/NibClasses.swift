import VitrineNib

/// Which class an element stands for.
@MainActor enum NibClasses {
    private static let byTag: [String: AnyClass] = [
        "view": UIView.self, "containerView": UIView.self, "label": UILabel.self, "imageView": UIImageView.self,
        "stackView": UIStackView.self, "scrollView": UIScrollView.self, "button": UIButton.self,
        "switch": UISwitch.self,
        "slider": UISlider.self, "segmentedControl": UISegmentedControl.self, "pageControl": UIPageControl.self,
        "textField": UITextField.self, "textView": UITextView.self, "progressView": UIProgressView.self,
        "activityIndicatorView": UIActivityIndicatorView.self, "navigationBar": UINavigationBar.self,
        "visualEffectView": UIVisualEffectView.self,
        "tableView": UITableView.self, "tableViewCell": UITableViewCell.self, "tableViewCellContentView": UIView.self,
        "collectionView": UICollectionView.self, "collectionViewCell": UICollectionViewCell.self,
        "collectionViewListCell": UICollectionViewListCell.self, "collectionViewCellContentView": UIView.self,
        "collectionReusableView": UICollectionReusableView.self,
        "collectionViewFlowLayout": UICollectionViewFlowLayout.self,
        // A layout that is not there would show nothing.
        "collectionViewLayout": UICollectionViewFlowLayout.self,
        "viewController": UIViewController.self, "tableViewController": UITableViewController.self,
        "collectionViewController": UICollectionViewController.self,
        "navigationController": UINavigationController.self,
        "barButtonItem": UIBarButtonItem.self, "navigationItem": UINavigationItem.self, "customObject": NSObject.self,
        "tapGestureRecognizer": UITapGestureRecognizer.self,
        "pongPressGestureRecognizer": UILongPressGestureRecognizer.self,
        "panGestureRecognizer": UIPanGestureRecognizer.self, "swipeGestureRecognizer": UISwipeGestureRecognizer.self,
        "gestureRecognizer": UIGestureRecognizer.self,
    ]

    /// Nil if the element is not an object that can be made.
    static func base(of element: NibElement) -> AnyClass? {
        byTag[element.tag]
            ?? (element.tag.hasSuffix("Controller")
                ? UIViewController.self : element.child("frame") == nil ? nil : MissingView.self)
    }

    /// Nil if it names none, or one that is not there, or one of another family than `base`.
    ///
    /// At design time only UIKit's classes count, so that a file cannot choose what code runs.
    static func custom(of element: NibElement, like base: AnyClass, in file: NibFile) -> AnyClass? {
        guard let name = element.customClass, name.utf8.allSatisfy({ $0 > 0x2F }) else { return nil }
        let qualified = element["customModule"].map { "\($0).\(name)" } ?? name
        let apps: Any.Type? = file.isDesignTime ? nil : ObjectRuntime.class(named: qualified) ?? _typeByName(qualified)
        guard let found = (apps ?? (name.hasPrefix("UI") ? _typeByName("UIKit." + name) : nil)) as? AnyClass else {
            return nil
        }
        func family(of type: AnyClass) -> [Bool] {
            [
                type is UIView.Type, type is UIViewController.Type, type is UICollectionViewLayout.Type,
                type is UIGestureRecognizer.Type,
            ]
        }
        return family(of: found) == family(of: base) ? found : nil
    }

    /// As UIKit or its own framework calls it.
    static func name(of element: NibElement) -> String {
        let others = [
            "mapView": "MKMapView", "wkWebView": "WKWebView", "sceneKitView": "SCNView", "skView": "SKView",
            "mtkView": "MTKView",
            "glkView": "GLKView", "arscnView": "ARSCNView", "containerView": "UIView",
        ]
        return element.customClass ?? others[element.tag] ?? "UI" + element.tag.prefix(1).uppercased()
            + element.tag.dropFirst()
    }
}
