import VitrineFiles
import VitrineProject
import VitrineSymbols

/// An `.xcassets` folder as Xcode keeps it, not compiled.
struct AssetCatalog: Sendable {
    private struct Contents: Decodable {
        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case providesNamespace = "provides-namespace"
                case renderingIntent = "template-rendering-intent"
            }

            let providesNamespace: Bool?
            let renderingIntent: String?
        }

        let images: [AssetVariant]?
        let colors: [AssetVariant]?
        let properties: Properties?
    }

    /// The folder of each set, by its name and extension, with any namespaces before that.
    private let sets: [String: String]

    private let path: String

    init(_ path: String) {
        self.path = path
        var prefixes: [String: String] = [:]
        /// The namespaces of a folder and of those around it, such as `Icons/Tabs/`.
        func prefix(of folder: String) -> String {
            if let known = prefixes[folder] { return known }
            guard Files.steps(of: folder).count > Files.steps(of: path).count else { return "" }
            let isNamespace = (try? Self.contents(of: folder))?.properties?.providesNamespace == true
            let whole = prefix(of: Files.folder(of: folder)) + (isNamespace ? Files.name(of: folder) + "/" : "")
            prefixes[folder] = whole
            return whole
        }
        let named = ResourceFiles.assets(inCatalog: path).map {
            (prefix(of: Files.folder(of: $0)) + Files.name(of: $0), $0)
        }
        sets = Dictionary(named) { first, _ in first }
    }

    /// The name of each set, with its namespaces and its extension.
    var setNames: [String] { Array(sets.keys) }

    func image(named name: String, traits: UITraitCollection) throws(VitrineError) -> UIImage? {
        guard let folder = sets[name + ".imageset"] else { return nil }
        let contents = try Self.contents(of: folder)
        let variants = contents.images?.filter { $0.filename != nil } ?? []
        func choose(_ style: UIUserInterfaceStyle) throws(VitrineError) -> (variant: AssetVariant, file: ImageFile)? {
            let choices = try variants.best(for: traits.overridden(by: Traits(style: style))).map {
                variant throws(VitrineError) -> (variant: AssetVariant, file: ImageFile) in
                let spelling = variant.scale ?? "1x"
                guard let scale = Double(spelling.dropLast()), (1...3).contains(scale) else {
                    throw VitrineError("\(folder): expected a scale of 1x, 2x or 3x, but found \(spelling.quoted)")
                }
                return (
                    variant, ImageFile(path: try self.file(named: variant.filename ?? "", in: folder), scale: scale)
                )
            }.sorted { $0.file.scale < $1.file.scale }
            return choices.first { $0.file.scale >= traits.displayScale } ?? choices.last
        }
        func load(_ variant: AssetVariant, _ file: ImageFile) throws(VitrineError) -> UIImage {
            variant.finishing(try file.image(), for: traits)
        }
        guard let light = try choose(.light), let dark = try choose(.dark) else { return nil }
        let darkImage = dark.file == light.file ? nil : try load(dark.variant, dark.file)
        let intent = contents.properties?.renderingIntent ?? (name.hasSuffix("Template") ? "template" : "")
        return try load(light.variant, light.file).changed {
            $0.darkVariant = darkImage
            $0.renderingMode = ["template": .alwaysTemplate, "original": .alwaysOriginal][intent] ?? .automatic
        }
    }

    func symbolTemplate(named name: String) throws(VitrineError) -> SymbolTemplate? {
        guard let folder = sets[name + ".symbolset"] else { return nil }
        return try SymbolSets.template(in: folder, of: self)
    }

    func dataSet(named name: String) throws(VitrineError) -> (data: Data, type: String)? {
        guard let folder = sets[name + ".dataset"] else { return nil }
        return try data(inSet: folder)
    }

    /// The path of a file that a set names. Neither `..` nor a symbolic link may lead out of the catalog.
    func file(named name: String, in folder: String) throws(VitrineError) -> String {
        let file = Files.join(folder, name)
        guard !name.utf8.contains(0), Files.path(Files.canonical(file), below: Files.canonical(path)) != nil else {
            throw VitrineError("\(folder): its file \(name.quoted) is outside the asset catalog, and so is not read")
        }
        return file
    }

    func color(named name: String) throws(VitrineError) -> UIColor? {
        guard let folder = sets[name + ".colorset"] else { return nil }
        let variants = try Self.contents(of: folder).colors?.filter { $0.color != nil } ?? []
        let colors = try [UIUserInterfaceStyle.light, .dark].map { style throws(VitrineError) -> UIColor? in
            let traits = UITraitCollection.current.overridden(by: Traits(style: style))
            guard let spec = variants.best(for: traits).first?.color else { return nil }
            guard let color = spec.color else {
                throw VitrineError("\(folder): expected a colour's components, or a system colour")
            }
            return color
        }
        return (colors[0] ?? colors[1]).map { UIColor(light: $0, dark: colors[1] ?? $0) }
    }

    private static func contents(of folder: String) throws(VitrineError) -> Contents { try decodeContents(of: folder) }

    static func decodeContents<Value: Decodable>(of folder: String) throws(VitrineError) -> Value {
        let path = Files.join(folder, "Contents.json")
        let data = try Files.read(path)
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        guard let contents = try? decoder.decode(Value.self, from: data) else {
            throw VitrineError(
                "\(path): expected the JSON that Xcode writes for an asset, but this is damaged or something else")
        }
        return contents
    }
}
