import SwiftSyntax

/// Writes the code that tells the runtime what Objective-C would know of a class: its methods by selector, and its
/// properties by key.
///
/// That code goes in an extension at the end of each member's own file, from where private members can be reached.
struct Registrar {
    let type: TypeInfo
    let module: Module

    func register(_ part: TypeInfo.Part) {
        guard type.kind != .protocol, type.isExtensible, !part.isExtension || part.syntax.genericWhereClause == nil
        else { return }
        let methods = type.methods[part.methods].compactMap(registration)
        let properties = type.properties[part.properties].compactMap(registration)
        let statements = (part.isExtension ? [] : classRegistration(in: part)) + methods + properties
        guard !statements.isEmpty else { return }
        let function = "_describe_\(type.name.replacing(".", with: "_"))_\(part.number)"
        let head = "static func \(function)(to module: _ModuleDescription)"
        let body = "{\n@MainActor fileprivate \(head) {\n\(statements.joined(separator: "\n"))\n}\n}"
        var code = "extension \(spelling) \(body)"
        var call = "\(spelling).\(function)(to: module)"
        if type.isGeneric {
            // A generic class's arguments are not known until the runtime meets an object.
            code =
                "fileprivate protocol \(function)_ { @MainActor \(head) }\nextension \(spelling): \(function)_ \(body)"
            call = "module.addGenericClass { ($0 as? any \(function)_.Type)?.\(function)(to: module) }"
        }
        part.file.append(part.file.derived(code, from: part.syntax))
        part.file.registrations.append(part.file.derived(call, from: part.syntax))
    }

    private var index: Index { module.index }
    private var spelling: String { type.name.split(separator: ".").map { "`\($0)`" }.joined(separator: ".") }

    private func classRegistration(in part: TypeInfo.Part) -> [String] {
        // An app may declare an empty class only so as to find its module with `Bundle(for:)`.
        let isWanted = part.syntax.inheritanceClause != nil || part.syntax.memberBlock.members.count <= 1
        guard type.kind == .class, !type.isGeneric, isWanted else { return [] }
        let call = module.output.isRunByCommand ? Instantiation(index: index).arguments(for: type) : nil
        let maker = call.map { " { layout in \(spelling)(\($0)) }" } ?? ""
        let names = [type.name, part.syntax.attributes.objectiveCName].compactMap { $0?.literal }
        let place = "file: \(part.file.path.literal), line: \(part.file.line(of: part.syntax))"
        var statements = ["module.add(self, named: \(names.joined(separator: ", ")), \(place))\(maker)"]
        if Instantiation(index: index).hasOwnPlainInitializer(type) {
            statements.append("module.add(initializerOf: self) { \(spelling)() }")
        }
        return statements.map { part.file.derived($0, from: part.syntax) }
    }

    private func registration(of method: Method) -> String? {
        guard let selector = index.selector(registeredFor: method) else { return nil }
        let syntax = method.syntax
        let values = syntax.parameters.enumerated().map { "arguments[\($0)] as \($1.type.castable)" }
        let attempt = values.isEmpty && !syntax.canThrow ? "" : "try "
        let resultWords = syntax.resultType.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
        let cast = resultWords.contains { $0 == "some" || $0 == "Self" } ? "" : " as \(syntax.resultType)"
        return method.file.derived(
            "module.add(method: \(selector.literal), of: self) { object, arguments in "
                + "\(attempt)object.`\(syntax.name.plainText)`(\(syntax.labelling(values)))\(cast) }",
            from: syntax)
    }

    private func registration(of property: Property) -> String? {
        let satisfiesRequirement = {
            index.protocols(of: type).flatMap(\.properties).contains {
                $0.name == property.name && $0.syntax.modifiers.has("optional")
            }
        }
        guard !property.syntax.modifiers.has("static", "class"), !property.syntax.attributes.isUnavailable,
            !property.syntax.attributes.has("nonobjc"),
            property.isMarkedObjectiveC || type.kind == .class && satisfiesRequirement()
        else { return nil }
        let key = property.syntax.attributes.objectiveCName ?? property.name
        let setter = property.isSettable ? "{ $0.`\(property.name)` = $1 }" : "nil"
        return property.part.file.derived(
            "module.add(property: \(key.literal), of: self, get: { $0.`\(property.name)` }, set: \(setter))",
            from: property.syntax)
    }
}
