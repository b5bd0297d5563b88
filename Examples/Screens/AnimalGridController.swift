import UIKit

/// Cells with all three of their layers, and a header for each section.
public final class AnimalGridController: UICollectionViewController {
    private let sections: [(title: String, animals: [UIImage])]

    public init(sections: [(title: String, animals: [UIImage])]) {
        self.sections = sections
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 90, height: 90)
        layout.sectionInset = UIEdgeInsets(top: 50, left: 50, bottom: 50, right: 50)
        layout.headerReferenceSize = CGSize(width: 0, height: 44)
        super.init(collectionViewLayout: layout)
    }

    required init?(coder: NSCoder) { return nil }

    public override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(AnimalCell.self, forCellWithReuseIdentifier: "animal")
        collectionView.register(
            TitleView.self, forSupplementaryViewOfKind: UICollectionView.elementKindSectionHeader,
            withReuseIdentifier: "title")
    }

    public override func numberOfSections(in collectionView: UICollectionView) -> Int { sections.count }

    public override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    {
        sections[section].animals.count
    }

    public override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "animal", for: indexPath) as! AnimalCell
        cell.imageView.image = sections[indexPath.section].animals[indexPath.item]
        return cell
    }

    public override func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        let header =
            collectionView.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "title", for: indexPath)
            as! TitleView
        header.label.text = sections[indexPath.section].title
        return header
    }

    public override func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {
        collectionView.cellForItem(at: indexPath)?.contentView.backgroundColor = .systemYellow
    }

    public override func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {
        collectionView.cellForItem(at: indexPath)?.contentView.backgroundColor = .white
    }
}

private final class AnimalCell: UICollectionViewCell {
    let imageView: UIImageView = UIImageView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundView = UIView()
        backgroundView?.backgroundColor = .systemOrange
        selectedBackgroundView = UIView()
        selectedBackgroundView?.backgroundColor = .systemGreen

        contentView.backgroundColor = .white
        contentView.layer.borderColor = UIColor.lightGray.cgColor
        contentView.layer.borderWidth = 2
        contentView.transform = CGAffineTransform(scaleX: 0.8, y: 0.8)

        imageView.center = CGPoint(x: bounds.midX, y: bounds.midY)
        imageView.transform = CGAffineTransform(scaleX: 0.7, y: 0.7)
        contentView.addSubview(imageView)
    }

    required init?(coder: NSCoder) { return nil }
}

private final class TitleView: UICollectionReusableView {
    let label: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .secondarySystemBackground
        label.font = .systemFont(ofSize: 20, weight: .bold)
        label.frame = bounds.insetBy(dx: 50, dy: 0)
        label.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(label)
    }

    required init?(coder: NSCoder) { return nil }
}
