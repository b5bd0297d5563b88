import VitrineDrawing
import VitrineImages

open class UIImage: NSObject, @unchecked Sendable {
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    /// In points.
    public let size: CGSize
    public let scale: CGFloat
    /// What the image shows, within a rectangle of its size at the origin. A rendered image stays vectors.
    let nodes: [Node]

    init(nodes: [Node], size: CGSize, scale: CGFloat) { (self.nodes, self.size, self.scale) = (nodes, size, scale) }

    package convenience init(_ image: Image, scale: CGFloat) {
        let scale = scale > 0 ? scale : 1
        let size = CGSize(width: CGFloat(image.bitmap.width) / scale, height: CGFloat(image.bitmap.height) / scale)
        self.init(nodes: [.image(image, CGRect(origin: .zero, size: size))], size: size, scale: scale)
    }

    public override convenience init() { self.init(nodes: [], size: .zero, scale: 1) }
    public convenience init(cgImage: CGImage) { self.init(cgImage.image, scale: 1) }

    public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        let exif = [1, 3, 8, 6, 2, 4, 5, 7][orientation.rawValue]
        self.init(exif == 1 ? cgImage.image : Image(cgImage.image.bitmap.upright(exifOrientation: exif)), scale: scale)
    }

    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    public convenience init?(data: Data, scale: CGFloat) {
        guard let image = try? Image(decoding: data) else { return nil }
        self.init(image, scale: scale)
    }

    /// Prefers the `@2x` or `@3x` file beside `path` that suits the screen.
    public convenience init?(contentsOfFile path: String) {
        guard let file = ImageFile(nearest: path, screenScale: UITraitCollection.current.displayScale),
            let image = try? file.load()
        else { return nil }
        self.init(image, scale: file.scale)
    }

    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// Looks in the bundle's resources, and then in the current folder.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        let scale = UITraitCollection.current.overridden(by: traitCollection?.values ?? Traits()).displayScale
        let paths = [(bundle ?? .main).resourcePath ?? ".", "."].flatMap { folder in
            ["", ".png", ".jpg", ".jpeg"].map { "\(folder)/\(name)\($0)" }
        }
        guard let file = paths.lazy.compactMap({ ImageFile(nearest: $0, screenScale: scale) }).first,
            let image = try? file.load()
        else { return nil }
        self.init(image, scale: file.scale)
    }

    /// Turned pictures are put upright when they are read.
    open var imageOrientation: Orientation { .up }

    open var cgImage: CGImage? {
        if nodes.count == 1, case .image(let image, _) = nodes[0] { return CGImage(image) }
        return (try? Drawing(size: size, scale: scale, nodes: nodes)).map { CGImage(Image($0.raster().bitmap())) }
    }

    public func pngData() -> Data? { cgImage.map { PNGEncoder.encode(Raster($0.image.bitmap)) } }

    open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
    open func draw(in rect: CGRect) { UIGraphicsGetCurrentContext()?.record(node(in: rect)) }

    func node(in rect: CGRect) -> Node {
        let placement = CGAffineTransform(
            rect.width / size.width, 0, 0, rect.height / size.height, rect.minX, rect.minY)
        return .group(Group(transform: Projection(placement), children: nodes))
    }
}
