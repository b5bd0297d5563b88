import UIKit

/// A grid with a red banner behind its second and third rows. The layout alone registers and places a decoration.
public final class BannerLayout: UICollectionViewFlowLayout {
    private static let kind: String = "banner"

    public override init() {
        super.init()
        itemSize = CGSize(width: 100, height: 100)
        minimumLineSpacing = 24
        sectionInset = UIEdgeInsets(top: 24, left: 24, bottom: 24, right: 24)
        register(BannerView.self, forDecorationViewOfKind: Self.kind)
    }

    required init?(coder: NSCoder) { return nil }

    public override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let banner = layoutAttributesForDecorationView(ofKind: Self.kind, at: IndexPath(item: 0, section: 0))
        return (super.layoutAttributesForElements(in: rect) ?? []) + [banner].compactMap { $0 }
    }

    public override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        let attributes = UICollectionViewLayoutAttributes(forDecorationViewOfKind: elementKind, with: indexPath)
        attributes.frame = CGRect(x: 12, y: 136, width: collectionViewContentSize.width - 24, height: 248)
        attributes.zIndex = -1
        return attributes
    }
}

private final class BannerView: UICollectionReusableView {
    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .systemRed
        layer.cornerRadius = 22
    }

    required init?(coder: NSCoder) { return nil }
}
