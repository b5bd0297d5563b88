import UIKit
import VitrineLayouts

/// Numbered cells that know nothing of their layout, so that any layout can be given to them.
public final class NumbersController: UICollectionViewController, WaterfallLayoutDelegate {
    private let count: Int

    public init(count: Int, layout: UICollectionViewLayout) {
        self.count = count
        super.init(collectionViewLayout: layout)
    }

    required init?(coder: NSCoder) { return nil }

    public override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(NumberCell.self, forCellWithReuseIdentifier: "number")
    }

    public override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    { count }

    public override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "number", for: indexPath) as! NumberCell
        cell.label.text = String(indexPath.item)
        return cell
    }

    /// Heights from 40 to 139, in an order that looks random but is the same every time.
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        CGSize(width: (view.bounds.width - 40) / 3, height: CGFloat(40 + (indexPath.item * 37 + 45) % 100))
    }
}

private final class NumberCell: UICollectionViewCell {
    let label: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = UIColor(red: 164 / 255, green: 205 / 255, blue: 1, alpha: 1)
        contentView.layer.cornerRadius = 12
        label.font = .systemFont(ofSize: 22, weight: .semibold)
        label.textColor = UIColor(red: 11 / 255, green: 61 / 255, blue: 122 / 255, alpha: 1)
        label.textAlignment = .center
        label.frame = bounds
        label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        contentView.addSubview(label)
    }

    required init?(coder: NSCoder) { return nil }
}
